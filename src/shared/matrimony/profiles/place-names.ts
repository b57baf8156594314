/** A town on each line, followed by the older and local names that no rule of sound leads to. */
export const townNames = `Ahilyanagar, Ahmednagar, Ahmadnagar, Ahilya Nagar, अहमदनगर
Ahmedabad, Amdavad, Ahemdabad, Karnavati
Alappuzha, Alleppey
Ayodhya, Faizabad
Ballari, Bellary
Belagavi, Belgaum, Belgaon, बेळगाव
Bengaluru, Bangalore, Banglore, Bengalore, Bangaluru, बैंगलोर, बेंगलोर, बंगळूर, बंगळुरू
Bharuch, Broach
Bhubaneswar, Bhuvaneshwar
Chennai, Madras
Chhatrapati Sambhajinagar, Sambhajinagar, Chh Sambhajinagar, Ch Sambhajinagar, Aurangabad
Chikkamagaluru, Chikmagalur
Coimbatore, Kovai, कोयंबटूर
Cuttack, Katak
Delhi, Dilli, Dehli, New Delhi, N Delhi, Nai Dilli, Navi Dilli, Old Delhi, North Delhi, South Delhi, East Delhi, West Delhi, नई दिल्ली, નવી દિલ્હી
Dharashiv, Osmanabad, Usmanabad
Dhule, Dhulia
Gurugram, Gurgaon, गुड़गांव
Guwahati, Gauhati
Gwalior, ग्वालियर, ग्वाल्हेर
Hosapete, Hospet
Hubballi, Hubli
Hyderabad, हैदराबाद, હૈદરાબાદ
Indore, इंदौर, इंदूर
Jabalpur, Jubbulpore
Jalandhar, Jullundur
Kadapa, Cuddapah
Kalaburagi, Gulbarga
Kannur, Cannanore
Kanpur, Cawnpore
Khambhat, Cambay
Kochi, Cochin, Ernakulam
Kolkata, Calcutta, Kalkatta
Kollam, Quilon
Kozhikode, Calicut
Lucknow, Lakhnau, लखनऊ
Mangaluru, Mangalore, Manglore, मैंगलोर, मंगळूर
Meerut, मेरठ
Mumbai, Bombay, Bambai, Greater Mumbai, South Mumbai
Mysuru, Mysore, मैसूर, म्हैसूर
Narmadapuram, Hoshangabad
Navi Mumbai, New Mumbai, New Bombay
Palakkad, Palghat
Panaji, Panjim
Pimpri Chinchwad, PCMC
Prayagraj, Allahabad, Ilahabad, Prayag
Puducherry, Pondicherry
Pune, Poona
Rajamahendravaram, Rajahmundry
Shimla, Simla
Shivamogga, Shimoga
Solapur, Sholapur
Thane, Thana
Thanjavur, Tanjore
Thiruvananthapuram, Trivandrum
Thoothukudi, Tuticorin
Thrissur, Trichur
Tiruchirappalli, Trichy, Tiruchi
Tirunelveli, Nellai
Tumakuru, Tumkur
Udupi, Udipi
Vadodara, Baroda
Valsad, Bulsar
Varanasi, Banaras, Benares, Kashi
Vijayapura, Bijapur
Vijayawada, Bezawada
Visakhapatnam, Vizag, Vishakapatnam`;

/** What may follow a town to say where it is. Delhi, Chandigarh and the like count as towns. */
export const regionNames = `Andhra Pradesh, Arunachal Pradesh, Assam, Bihar, Chhattisgarh, Goa, Gujarat, Haryana,
  Himachal Pradesh, Jammu and Kashmir, Jharkhand, Karnataka, Kerala, Madhya Pradesh, Maharashtra, Manipur, Meghalaya,
  Mizoram, Nagaland, Odisha, Orissa, Punjab, Rajasthan, Sikkim, Tamil Nadu, Telangana, Tripura, Uttar Pradesh,
  Uttarakhand, West Bengal, AP, CG, GJ, HP, HR, KA, MH, MP, MS, RJ, TN, TS, UP, WB, India, Bharat, USA, US,
  United States, UK, United Kingdom, England, UAE, Canada, Australia, Germany, New Zealand, Mah, Guj, Raj,
  California, Texas, New Jersey, Illinois, Florida, Georgia, Virginia, Massachusetts, Pennsylvania, Michigan, Ohio,
  North Carolina, Arizona, NJ, NY, TX, Ontario, British Columbia, Alberta, New South Wales, NSW, Queensland`;

/** Words that stand beside a town's name and are no part of it. */
export const placeFillers = `city town district dist distt taluka tal tehsil near cantt cantonment ncr urban rural
  suburban state शहर सिटी जिला जिल्हा तालुका શહેર સિટી જિલ્લો તાલુકો`;
