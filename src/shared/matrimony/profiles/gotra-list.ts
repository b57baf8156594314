/** Known in every installation, in the form of the association's own list. No priest has checked it. */
export const startingGotras = `Agastya, Agasthya, Agasti, अगस्त्य, અગસ્ત્ય
Airan, Aeron, Eran, ऐरण, ઐરણ
Angiras, Angirasa, Angira, अंगिरस, अंगिरा, અંગિરસ
Atri, Athri, Atreya, Aathreya, अत्रि, आत्रेय, અત્રિ, આત્રેય
Bansal, बंसल, બંસલ
Bhandal, भंदल, ભંદલ
Bharadwaj, Bharadwaja, Bhardwaj, Bharadvaj, Baradwaj, Bharatwaj, Bharathwaja, भारद्वाज, भरद्वाज, ભારદ્વાજ
Bhrigu, Bhrugu, Bhargav, Bhargava, भृगु, भार्गव, ભૃગુ, ભાર્ગવ
Bindal, बिंदल, બિંદલ
Dhananjaya, Dhananjay, धनंजय, ધનંજય
Dharan, धारण, ધારણ
Galav, Galava, गालव, ગાલવ
Garg, Garga, Gargya, Gargeya, गर्ग, गार्ग्य, ગર્ગ, ગાર્ગ્ય
Gautam, Gautama, Goutam, Gowthama, Gotam, गौतम, ગૌતમ
Goyal, Goel, Goil, गोयल, ગોયલ
Goyan, Goin, गोयन, ગોયન
Harit, Harita, Haritha, Haritas, हरित, हारीत, હરિત
Jamadagni, Jamdagni, Jamadagnya, जमदग्नि, जामदग्न्य, જમદગ્નિ
Jindal, जिंदल, જિંદલ
Kansal, कंसल, કંસલ
Kanva, Kanwa, कण्व, કણ્વ
Kapil, Kapila, कपिल, કપિલ
Kashyap, Kashyapa, Kasyap, Kasyapa, Kashyapi, Kashap, Kashayap, Kashyab, Kashiyap, Kaashyap, Kashypa, कश्यप, काश्यप, કશ્યપ, કાશ્યપ
Katyayan, Katyayana, कात्यायन, કાત્યાયન
Kaundinya, Koundinya, Kowndinya, Kaundilya, कौंडिन्य, कौण्डिन्य, કૌંડિન્ય
Kaushal, Kaushalya, कौशल, કૌશલ
Kaushik, Kaushika, Koushik, Kausika, कौशिक, કૌશિક
Kautsa, Kutsa, कौत्स, કૌત્સ
Krishnatreya, Krishnatri, कृष्णात्रेय, કૃષ્ણાત્રેય
Kuchhal, Kuchal, कुच्छल, કુચ્છલ
Lohit, Lohita, लोहित, લોહિત
Madhukul, मधुकुल, મધુકુલ
Mandavya, Mandav, मांडव्य, માંડવ્ય
Mangal, मंगल, મંગલ
Markandeya, Markandey, मार्कंडेय, માર્કંડેય
Mittal, मित्तल, મિત્તલ
Mudgal, Mudgala, Maudgalya, Moudgalya, Moudgil, मुद्गल, मौद्गल्य, મુદ્ગલ
Nagal, Nangal, नागल, નાગલ
Parashar, Parashara, Parasar, Parasara, पराशर, पाराशर, પરાશર
Sankrit, Sankriti, Sankrityayan, सांकृत, सांकृत्य, સાંકૃત
Savarna, Savarni, Sabarna, सावर्ण, सावर्णि, સાવર્ણ
Shandilya, Sandilya, Shandil, Shandilay, शांडिल्य, शाण्डिल्य, શાંડિલ્ય
Shaunak, Shaunaka, Saunaka, शौनक, શૌનક
Singhal, Singal, सिंघल, सिंहल, સિંઘલ
Tayal, तायल, તાયલ
Tingal, तिंगल, તિંગલ
Upamanyu, Upmanyu, उपमन्यु, ઉપમન્યુ
Vadhula, Vadhoola, वाधूल, વાધૂલ
Vashishtha, Vashisht, Vasishta, Vasishtha, Vashishth, Vashistha, Vasisth, Bashisht, Vashisth, वसिष्ठ, वशिष्ठ, वासिष्ठ, વસિષ્ઠ, વશિષ્ઠ
Vatsa, Vats, Vatsya, Vatsh, Vatsha, वत्स, वात्स्य, વત્સ
Vishnuvardhan, Vishnuvardhana, Vishnuvriddha, विष्णुवर्धन, विष्णुवृद्ध, વિષ્ણુવર્ધન
Vishwamitra, Vishvamitra, Viswamithra, Vishwamitr, विश्वामित्र, વિશ્વામિત્ર`;
